export default `
  low = 1 unless clk
  pulse = low if clk
  q0 = d0 if pulse
  q0 = q0 unless pulse
  q1 = d1 if pulse
  q1 = q1 unless pulse
  q2 = d2 if pulse
  q2 = q2 unless pulse
`;
