// Written by `npm run records`. Don't edit.

export default { par: 8, record: 8 };
