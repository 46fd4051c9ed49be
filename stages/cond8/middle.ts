// Written by `npm run middle -- cond8` from recipes.ts. Don't edit.
export default {
  "middle:cond8": `
  in x:8@e0 lt@w11 eq@e9 gt@w9
  out out@s4
  A = record:neg8
  B = record:zero8
  C = record:selector
  . a<━━━━┳━
  . ::b<::┃
  . ::::::┛
  . ::::::.
  . ::::::.
  . ::::::.
  . ::::::.
  ┌─::::::.
  │ . ::::.
  +─┐ ::::┌─
  C^::└─c<::
  ::::──::::
`,
};
