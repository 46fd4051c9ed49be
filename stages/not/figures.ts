// Written by `npm run records`. Don't edit.

export default { par: 2, record: 2 };
