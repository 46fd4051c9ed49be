// Written by `npm run records`. Don't edit.

export default { par: 14690, record: 930 };
