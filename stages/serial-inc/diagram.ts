export default `
  low = 1 unless clk
  pulse = low if clk
  carry = start if pulse
  carry = carry unless pulse
  carry = carry if a
  out = a unless carry
  out = carry unless a
`;
