# The rule on nesting, as a clang-tidy check, so that a file is parsed once for it and .clang-tidy.
InheritParentConfig: true
Checks: 'custom-*'
CustomChecks:
  # GLib's statement macros expand to do { } while (0) or ({ }); their insides are not our nesting.
  # Braces are mandatory (.clang-tidy), so every control statement has a block. "else if" adds none.
  - Name: nesting
    Query: |
      let macroBody stmt(anyOf(doStmt(hasCondition(integerLiteral(equals(0)))), stmtExpr()))
      let ours stmt(unless(isExpansionInSystemHeader()), unless(hasAncestor(macroBody)))
      let body compoundStmt(hasParent(stmt(anyOf(ifStmt(), forStmt(), whileStmt(), doStmt(), switchStmt()), unless(macroBody))))
      match compoundStmt(body, ours, hasAncestor(compoundStmt(body, hasAncestor(body)))).bind("block")
    Diagnostic:
      - { BindName: block, Level: Warning, Message: 'nesting deeper than 2' }
