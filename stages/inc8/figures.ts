// Written by `npm run records`. Don't edit.

export default { par: 680, record: 168 };
