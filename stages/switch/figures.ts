// Written by `npm run records`. Don't edit.

export default { par: 6, record: 4 };
