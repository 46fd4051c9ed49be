// Written by `npm run records`. Don't edit.

export default { par: 140, record: 48 };
