# From meson's testlog.json, a line for each test case: "passed NAME" or "failed NAME".
# A skipped case fails, and so does a program that ran no case, or that crashed or leaked after
# its last one. meson itself reports a program with skipped cases as OK.
.name as $program
| [(.stdout // "") | split("\n")[] | select(test("^(not )?ok "))] as $cases
| ($cases[] | (if test("^not |# (SKIP|TODO)"; "i") then "failed" else "passed" end)
    + " \($program): \(.)"),
  (select($cases == [] or (.result != "OK" and ($cases | all(startswith("ok")))))
    | "failed \($program): \(.result), \($cases | length) cases")
