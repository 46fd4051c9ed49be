export default `
  low = 1 unless clk
  pulse = low if clk
  first = pulse unless out
  first = first unless pulse
  second = first if pulse
  second = second unless pulse
  out = second if pulse
  out = out unless pulse
`;
