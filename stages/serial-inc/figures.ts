// Written by `npm run records`. Don't edit.

export default { par: 30, record: 27 };
