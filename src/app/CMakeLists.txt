turncoat_layer(app USES core game content replay pilot net profile platform scenes LIBRARIES CLI11::CLI11)

add_executable(turncoat main.cpp)
target_link_libraries(turncoat PRIVATE turncoat_app)
turncoat_enable_warnings(turncoat)
turncoat_fail_on_warnings(turncoat)
