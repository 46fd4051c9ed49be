// Written by `npm run records`. Don't edit.

export default { par: 48, record: 42 };
