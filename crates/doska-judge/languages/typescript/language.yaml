like: javascript
name: TypeScript
order: 7
extensions: [ts, mts, cts]
