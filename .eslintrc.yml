root: true
extends: eslint:recommended
env: { browser: true, es6: true }
parserOptions: { ecmaVersion: 2020, sourceType: module }
rules:
  eqeqeq: error
  max-len: [error, 100]
  no-var: error
  prefer-const: error
  require-jsdoc: [error, { require: { FunctionDeclaration: true, MethodDefinition: true } }]
  semi: error
  # Players' text must stay text.
  no-eval: error
  no-restricted-properties:
    - error
    - { property: innerHTML, message: Use textContent. }
    - { property: insertAdjacentHTML, message: Use append. }
