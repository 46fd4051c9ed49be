export default `
  neg8(a=x n=negative)
  zero8(a=x z=zero)
  selector(s=negative a=gt b=lt out=bySign)
  selector(s=zero a=bySign b=eq out)
`;
