generator_sources = files(
    'nb-audit.c',
    'nb-contest.c',
    'nb-generator.c',
    'nb-journal.c',
    'nb-sequels.c',
    'nb-study.c',
)

generator = declare_dependency(
    link_with: static_library('generator', generator_sources, dependencies: solver),
    dependencies: solver)

make_book = executable('make-book', 'tool-make-book.c', dependencies: generator)
