export default `
  low = 1 unless clk
  pulse = low if clk
  q = pulse unless q
  q = q unless pulse
`;
