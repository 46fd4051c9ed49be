// Written by `npm run records`. Don't edit.

export default { par: 42, record: 36 };
