export default `
  split(bus=a 7=n)
`;
