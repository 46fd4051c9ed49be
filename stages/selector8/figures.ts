// Written by `npm run records`. Don't edit.

export default { par: 187, record: 140 };
