# The code rules, for the guest's page.
extends: eslint:recommended
env: {browser: true, es6: true}
parserOptions: {ecmaVersion: 2019, sourceType: module}
rules:
  curly: error
  eqeqeq: error
  indent: [error, 4]
  max-depth: [error, 2]
  max-len: [error, 100]
  max-lines-per-function: [error, 25]
  no-shadow: error
  no-ternary: error
  no-var: error
  prefer-const: error
  quotes: [error, single]
  semi: error
  # It takes every await for a race.
  require-atomic-updates: "off"
  # A name stays text.
  no-restricted-properties: [error, {property: innerHTML}, {property: outerHTML},
    {property: insertAdjacentHTML}]
