export default `
  split i
  switch(s=i.7 in=1 a=ldi b=x)
  switch(s=i.6 in=x a=compute b=y)
  switch(s=i.5 in=y a=jmp b=z)
  switch(s=i.4 in=z a=w b=halt)
  switch(s=i.0 in=compute a=wa b=wd)
  wa = 1 if ldi
`;
