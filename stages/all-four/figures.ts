// Written by `npm run records`. Don't edit.

export default { par: 3, record: 3 };
