// A clang-tidy plugin that keeps the checks out of system headers.
//
// clang-tidy 19 runs every check over all of the standard library, for every file, and then discards what it found
// there. That is most of its time.

#include <clang-tidy/ClangTidyCheck.h>
#include <clang-tidy/ClangTidyModule.h>
#include <clang-tidy/ClangTidyModuleRegistry.h>

#include <vector>

namespace {

using clang::ast_matchers::MatchFinder;

class SkipSystemHeaders : public clang::tidy::ClangTidyCheck {
public:
    using ClangTidyCheck::ClangTidyCheck;

    // The root is matched before anything under it is visited, which is the moment to choose what will be.
    void registerMatchers(MatchFinder* finder) override {
        finder->addMatcher(clang::ast_matchers::translationUnitDecl(), this);
    }

    void check(const MatchFinder::MatchResult& match) override {
        std::vector<clang::Decl*> ours;
        for (clang::Decl* declaration : match.Context->getTranslationUnitDecl()->decls()) {
            const clang::SourceLocation where = declaration->getLocation();
            if (where.isValid() && !match.SourceManager->isInSystemHeader(where)) ours.push_back(declaration);
        }
        match.Context->setTraversalScope(ours);
    }
};

class Module : public clang::tidy::ClangTidyModule {
public:
    void addCheckFactories(clang::tidy::ClangTidyCheckFactories& factories) override {
        factories.registerCheck<SkipSystemHeaders>("turncoat-skip-system-headers");
    }
};

const clang::tidy::ClangTidyModuleRegistry::Add<Module> registration("turncoat", "Skips system headers.");

}  // namespace
