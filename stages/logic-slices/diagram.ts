export default `
  y0 = if1 if x0
  y0 = if0 unless x0
  y1 = if1 if x1
  y1 = if0 unless x1
  y2 = if1 if x2
  y2 = if0 unless x2
`;
