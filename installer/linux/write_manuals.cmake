# Writes wartable.1.gz, from the program's own help, and Debian's changelog.gz into `out`.

function(help_of result)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 LANGUAGE=en ${program} ${ARGN} --help
        OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(compress name)
    execute_process(COMMAND gzip -9nf "${out}/${name}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

help_of(usage)
string(REGEX MATCHALL "\n  wartable [a-z]+" names "${usage}")
list(TRANSFORM names REPLACE "\n  wartable " "")
set(commands "")
foreach(name ${names})
    help_of(help ${name})
    string(REGEX REPLACE "^Usage: (wartable [a-z]+)([^\n]*)\n\n" ".TP\n\\\\fB\\1\\\\fR\\2\n" help "${help}")
    string(REGEX REPLACE "\n  (--[a-z-]+) *([^\n]*)" "\n.RS\n.TP 16\n.B \\1\n\\2\n.RE" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    string(APPEND commands "${help}")
endforeach()
string(STRIP "${commands}" commands)
configure_file("${source}/installer/linux/wartable.1.in" "${out}/wartable.1" @ONLY)
compress(wartable.1)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${out}/changelog"
    "wartable (${version}) unstable; urgency=medium\n\n  * See CHANGELOG.md.\n\n -- ${maintainer}  ${now}\n")
compress(changelog)
