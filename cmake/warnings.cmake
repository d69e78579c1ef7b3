# The warnings that the project's own code is held to.

option(TURNCOAT_WERROR "Treat warnings in src/ as errors" OFF)

function(turncoat_enable_warnings target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /permissive-)
  else()
    # Designated initialisers leave fields out on purpose, to take their defaults.
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wdouble-promotion -Wold-style-cast
      -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 -Wno-missing-field-initializers)
  endif()
endfunction()

# Off by default, so that a newer compiler's new warning never keeps a player from building the game.
function(turncoat_fail_on_warnings target)
  if(TURNCOAT_WERROR)
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
  endif()
endfunction()
