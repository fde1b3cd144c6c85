fs = import('fs')

icon = custom_target(input: '../icons/hicolor/scalable/apps' / app_id + '.svg', output: 'app.ico',
    command: [find_program('make-icon.sh'), '@INPUT@', '@OUTPUT@'])

windows_resources = import('windows').compile_resources(
    configure_file(input: 'app.rc.in', output: 'app.rc', configuration: {
        'version': meson.project_version(), 'numbers': meson.project_version().replace('.', ',')}),
    depends: icon, depend_files: 'app.manifest', include_directories: include_directories('.'))

libraries = []
foreach row : fs.read('licences.txt').strip().split('\n')
    if not row.startswith('#')
        libraries += '@0@ (@1@)'.format(row.split('|')[1].strip(), row.split('|')[2].strip())
    endif
endforeach

# For src/platform. The lint cannot compile its files for Windows, so its warnings apply here.
windows_system = declare_dependency(
    compile_args: ['-DNB_LIBRARIES="@0@"'.format('\\n'.join(libraries))] +
        fs.read('../../tests/lint/gcc-warnings.txt').split(),
    link_args: ['-lbcrypt', '-limm32', '-liphlpapi'])
