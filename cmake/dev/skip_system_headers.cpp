// A plugin that keeps clang-tidy's checks out of system headers.
//
// clang-tidy 19 runs every check over all of the standard library, for every file, and then discards what it found
// there. That is most of its time. The scope is set before any check starts, since some walk the tree by themselves.

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

#include <memory>
#include <string>
#include <vector>

namespace {

class ScopeSetter : public clang::ASTConsumer {
public:
    void HandleTranslationUnit(clang::ASTContext& context) override {
        std::vector<clang::Decl*> ours;
        for (clang::Decl* declaration : context.getTranslationUnitDecl()->decls()) {
            const clang::SourceLocation where = declaration->getLocation();
            if (where.isValid() && !context.getSourceManager().isInSystemHeader(where)) ours.push_back(declaration);
        }
        context.setTraversalScope(ours);
    }
};

class SkipSystemHeaders : public clang::PluginASTAction {
protected:
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance&, llvm::StringRef) override {
        return std::make_unique<ScopeSetter>();
    }
    bool ParseArgs(const clang::CompilerInstance&, const std::vector<std::string>&) override { return true; }
    ActionType getActionType() override { return AddBeforeMainAction; }
};

const clang::FrontendPluginRegistry::Add<SkipSystemHeaders> registration("skip-system-headers", "");

}  // namespace
