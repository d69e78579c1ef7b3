#include "balance/program.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <thread>

#include "balance/report.hpp"
#include "balance/targets.hpp"
#include "core/file.hpp"

namespace turncoat::balance {
namespace {

struct Request {
    Filters filters;
    std::vector<std::string> measures;
    std::string out;
    std::string assets;
    int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
};

// CLI11 by itself would wrap a negative number round, and read 010 as octal.
CLI::Validator whole_number(std::uint64_t least, std::uint64_t most) {
    const auto check = [=](std::string& word) {
        std::uint64_t number = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        if (error != std::errc() || end != word.data() + word.size() || number < least || number > most) {
            return fmt::format("'{}' is not a whole number from {} to {}", word, least, most);
        }
        word = std::to_string(number);
        return std::string();
    };
    return {check, ""};
}

void add_options(CLI::App& app, Request& request) {
    const auto list = [&](const char* name, std::vector<std::string>& values, const char* help) {
        app.add_option(name, values, help)->delimiter(',')->type_name("A,B");
    };
    const auto number = [&](const char* name, auto& value, const CLI::Validator& range, const char* help) {
        app.add_option(name, value, help)->transform(range)->type_name("N")->capture_default_str();
    };
    Filters& filters = request.filters;
    list("--stage", filters.stages, "Stages to fly alone, by number, or 'campaign' for all in one run");
    list("--difficulty", filters.difficulties, "Default: all for a stage, normal for the campaign");
    list("--pilot", filters.pilots, "Default: all for a stage, gunner and expert for the campaign");
    list("--ship", filters.ships, "Default: the first for a stage, all for the campaign");
    app.add_option("--measures", request.measures, "Take only these measures, print them, and write no report")
        ->delimiter(',')
        ->check(CLI::IsMember(measure_names()));
    number("--seeds", filters.seeds, whole_number(1, 1000), "How many seeds to fly");
    number("--first-seed", filters.first_seed, whole_number(0, 1'000'000'000'000'000'000), "The rest follow it");
    number("--threads", request.threads, whole_number(1, 1024), "Changes no result");
    app.add_option("--assets", request.assets, "Fly these, and not the game's own")->type_name("DIR");
    app.add_option("--out", request.out, "The folder for balance.md and balance.svg")->type_name("DIR");
}

// It leaves out the threads and the folders, so that reports can be compared byte for byte.
std::string command_for(const Request& request) {
    const Filters& filters = request.filters;
    std::string command = "./dev balance";
    const auto list = [&](std::string_view name, const std::vector<std::string>& values) {
        if (!values.empty()) command += fmt::format(" --{} {}", name, fmt::join(values, ","));
    };
    list("stage", filters.stages);
    list("difficulty", filters.difficulties);
    list("pilot", filters.pilots);
    list("ship", filters.ships);
    return command + fmt::format(" --seeds {} --first-seed {}", filters.seeds, filters.first_seed);
}

Findings measure(const Content& content, const Request& request, std::ostream& err) {
    // They compare means that differ by little, so they take more seeds than the stages do.
    return take_measures(
        content, {request.measures, 4 * request.filters.seeds, request.filters.first_seed, request.threads}, err);
}

bool all_met(const std::vector<Target>& targets, std::ostream& err) {
    for (const Target& target : targets) {
        if (!target.met) err << fmt::format("missed: {}: {}\n", target.promise, target.measured);
    }
    return std::ranges::all_of(targets, &Target::met);
}

int report(const Request& request, const Folders& folders, std::ostream& out, std::ostream& err) {
    const Content content{Vfs(request.assets.empty() ? folders.assets : from_utf8(request.assets))};
    if (!request.measures.empty()) {
        const Findings findings = measure(content, request, err);
        out << write_findings(findings);
        return all_met(findings.targets, err) ? 0 : 1;
    }
    std::vector<Series> all;
    try {
        all = plan(*content.gameplay.definitions, request.filters);
    } catch (const Error& error) {
        err << error.what() << '\n';
        return 2;
    }

    // Before the flights, so that a wrong folder does not waste them.
    const std::filesystem::path folder = request.out.empty() ? folders.out : from_utf8(request.out);
    std::error_code save_error;
    std::filesystem::create_directories(folder, save_error);
    if (save_error) throw Error({to_utf8(folder)}, fmt::format("cannot be made a folder: {}", save_error.message()));

    fly(content.gameplay.definitions, all, request.threads, err);
    std::vector<Target> targets = judge(content, all);
    const Findings findings = targets.empty() ? Findings{} : measure(content, request, err);
    std::ranges::copy(findings.targets, std::back_inserter(targets));
    replace_file(folder / table_file, write_table(content, all, command_for(request), findings));
    replace_file(folder / chart_file, write_chart(content, all));

    const std::vector<std::string> breaches = list_breaches(all);
    for (const std::string& line : breaches) err << "breach: " << line << '\n';
    out << fmt::format("Wrote {} and {}. Breaches: {}.\n", to_utf8(folder / table_file), chart_file, breaches.size());
    return all_met(targets, err) && breaches.empty() ? 0 : 1;
}

}  // namespace

int run(std::vector<std::string> words, const Folders& folders, std::ostream& out, std::ostream& err) {
    CLI::App app("Flies the autopilots, and reports how they fare and whether the game kept to its limits.",
                 "./dev balance");
    app.allow_windows_style_options(false);
    Request request;
    add_options(app, request);
    try {
        std::ranges::reverse(words);
        app.parse(words);
        return report(request, folders, out, err);
    } catch (const CLI::ParseError& error) {
        return app.exit(error, out, err) == 0 ? 0 : 2;
    } catch (const Error& error) {
        err << error.what() << '\n';
        return 1;
    }
}

}  // namespace turncoat::balance
