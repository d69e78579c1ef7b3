# shellcheck shell=bash disable=SC2154  # ./dev sets root.
# The part of ./dev that lints and formats.

cpp_files=()
shell_files=()
python_files=()
js_files=()
workflows=()
failed_tools=()

# Returns failure for a file of no kind that is checked.
classify() {
    case $1 in
        *.cpp | *.hpp) cpp_files+=("$1") ;;
        *.sh | "$root/dev" | "$root/.ci/run") shell_files+=("$1") ;;
        *.py) python_files+=("$1") ;;
        *.js | *.mjs) js_files+=("$1") ;;
        "$root"/.github/workflows/*.yml) workflows+=("$1") ;;
        *) return 1 ;;
    esac
}

# Sorts the given files, or else all of the project's, by language. Ends in the root, where the tools' settings are.
collect_files() {
    local file
    for file in "$@"; do
        [[ -f $file ]] || misuse "'$file' is not a file"
        classify "$(CDPATH='' cd -- "$(dirname -- "$file")" && pwd -P)/${file##*/}" ||
            misuse "'$file' is not C++, shell, Python, JavaScript or a workflow"
    done
    if (($# == 0)); then
        while IFS= read -r file; do
            classify "$file" || true
        done < <(find "$root"/{dev,.ci,.github,assets,cmake,src,tests} -type f | sort)
    fi
    cd "$root" || exit
}

# A pyenv or a virtual environment early on the PATH would hide the packaged tools, and the libraries that they see.
python_tool() {
    if has_apt; then echo "/usr/bin/$1"; else echo "$1"; fi
}

# Carries on after a failure, so that one run shows everything that is wrong.
check() {
    local name=$1
    shift
    "$@" || failed_tools+=("$name")
}

lint_python() {
    local folder
    check black "$(python_tool black)" --line-length 120 --check --diff --quiet "${python_files[@]}"
    check flake8 "$(python_tool flake8)" --max-line-length 120 --extend-ignore E203 "${python_files[@]}"
    # Each folder of assets/source is a program of its own, and two of them may have a module of the same name.
    while IFS= read -r folder; do
        check mypy "$(python_tool mypy)" --strict --no-error-summary --cache-dir "build/mypy/${folder##*/}" "$folder"
    done < <(printf '%s\n' "${python_files[@]%/*}" | sed 's|\(/assets/source/[^/]*\)/.*|\1|' | sort -u)
}

lint_cpp() {
    check clang-format "$(llvm_tool clang-format)" --dry-run --Werror "${cpp_files[@]}"
    # The debug preset keeps the asserts, which tell the analyzer what cannot happen.
    configure debug ON
    check clang-tidy "$(python_tool python3)" cmake/dev/tidy.py "$(llvm_tool clang-tidy)" build/debug "${cpp_files[@]}"
}

lint_js() {
    node_tool eslint 8.57.1
    check eslint build/tools/eslint/node_modules/.bin/eslint --max-warnings 0 "${js_files[@]}"
}

lint_workflows() {
    if have actionlint; then
        check actionlint actionlint "${workflows[@]}"
    elif have micromamba; then
        conda_tool actionlint 1.7
        check actionlint build/tools/actionlint/bin/actionlint "${workflows[@]}"
    else
        say "the workflows were not checked, for want of actionlint or micromamba"
    fi
}

command_lint() {
    collect_files "$@"
    need game tests bench_libraries formatters linters
    if ((${#shell_files[@]} > 0)); then check shellcheck shellcheck --external-sources "${shell_files[@]}"; fi
    if ((${#python_files[@]} > 0)); then lint_python; fi
    if ((${#js_files[@]} > 0)); then lint_js; fi
    if ((${#workflows[@]} > 0)); then lint_workflows; fi
    if ((${#cpp_files[@]} > 0)); then lint_cpp; fi
    ((${#failed_tools[@]} == 0)) || fail "lint failed: ${failed_tools[*]}"
    say "lint passed"
}

command_format() {
    collect_files "$@"
    need formatters
    if ((${#cpp_files[@]} > 0)); then "$(llvm_tool clang-format)" -i "${cpp_files[@]}"; fi
    if ((${#python_files[@]} > 0)); then "$(python_tool black)" --line-length 120 --quiet "${python_files[@]}"; fi
}
