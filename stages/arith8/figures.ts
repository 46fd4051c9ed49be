// Written by `npm run records`. Don't edit.

export default { par: 2040, record: 560 };
