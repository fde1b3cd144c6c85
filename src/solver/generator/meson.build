generator_sources = files(
    'nb-generator.c',
    'nb-sequels.c',
)

generator = declare_dependency(
    link_with: static_library('generator', generator_sources, dependencies: solver),
    dependencies: solver)

make_book = executable('make-book', 'tool-make-book.c', dependencies: generator)
