export default `
  selector8(s=zx a=x out=zeroed)
  selector8(s=sw a=zeroed b=y out=first)
  selector8(s=sw a=y b=zeroed out=second)
  arith8(x=first y=second op1 op0 out=sum)
  logic8(x=first y=second op1 op0 out=bits)
  selector8(s=u a=sum b=bits out)
`;
