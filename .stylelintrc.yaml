# Biome formats the styles and finds mistakes in them. These are the house rules.
rules:
  selector-class-pattern:
    - ^[a-z]+(-[a-z0-9]+)*(__[a-z]+(-[a-z0-9]+)*)?(--[a-z0-9]+(-[a-z0-9]+)*)?$
    - message: Name a class component__part--variant.
  declaration-block-single-line-max-declarations: 1
  color-no-hex: true
  color-named: never
  function-disallowed-list: [rgb, rgba, hsl, hsla, oklch]
  property-disallowed-list:
    - [/(^|-)(left|right|top|bottom)(-|$)/, /^(min-|max-)?(width|height)$/]
    - message: Use a logical property, so that right-to-left works.
  declaration-property-value-disallowed-list:
    /^(text-align|float|clear)$/: [left, right]
    /^(margin|padding|inset)$/: ['/^([^\s(]+\s+){3}[^\s)]+$/']
overrides:
  - files: [static/css/tokens.css]
    rules:
      color-no-hex: null
