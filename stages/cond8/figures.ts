// Written by `npm run records`. Don't edit.

export default { par: 96, record: 39 };
