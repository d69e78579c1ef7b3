find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "(/main|_test)\\.cpp$")
add_library(balance_tool STATIC ${sources})
target_include_directories(balance_tool PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(balance_tool PUBLIC turncoat_content turncoat_pilot fmt::fmt PRIVATE CLI11::CLI11 Threads::Threads)
add_dependencies(balance_tool turncoat_assets)

add_executable(balance main.cpp)
target_link_libraries(balance PRIVATE balance_tool)
target_compile_definitions(balance PRIVATE
  TURNCOAT_BALANCE_ASSETS="${PROJECT_BINARY_DIR}/assets"
  TURNCOAT_BALANCE_OUT="${PROJECT_SOURCE_DIR}/build/balance")

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(test_balance ${tests} ../support/arena.cpp)
target_link_libraries(test_balance PRIVATE balance_tool test_support pugixml::pugixml)
turncoat_add_test(balance)

foreach(target balance_tool balance test_balance)
  turncoat_enable_warnings(${target})
  turncoat_precompile(${target})
endforeach()
