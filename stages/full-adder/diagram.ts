export default `
  half-adder(a b s=half c=co)
  half-adder(a=half b=ci s c=co)
`;
