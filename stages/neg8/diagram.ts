export default `
  7: n = split(bus: a[])
`;
