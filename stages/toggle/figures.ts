// Written by `npm run records`. Don't edit.

export default { par: 18, record: 18 };
