set(starter ${PROJECT_BINARY_DIR}/share/semascope/starter.semascope)
add_custom_target(starter ALL DEPENDS ${starter})
install(FILES ${starter} DESTINATION share/semascope)

if(SEMASCOPE_STARTER)
    add_custom_command(OUTPUT ${starter} DEPENDS ${SEMASCOPE_STARTER}
        COMMAND ${CMAKE_COMMAND} -E copy ${SEMASCOPE_STARTER} ${starter})
    return()
endif()

find_path(SEMASCOPE_WORDNET data.noun PATHS /usr/share/wordnet ${CMAKE_SYSTEM_PREFIX_PATH}
    PATH_SUFFIXES opt/wordnet/dict DOC "WordNet's database folder")
find_file(SEMASCOPE_GCIDE gcide.dict.dz PATHS /usr/share/dictd DOC "The GCIDE dictionary for dictd")

set(SEMASCOPE_CORPORA "" CACHE PATH "The corpora of resources/starter/results, to put sentences into the starter")
set(choices ${CMAKE_CURRENT_BINARY_DIR}/choices.txt)
file(CONFIGURE OUTPUT ${choices} CONTENT "${SEMASCOPE_WORDNET}\n${SEMASCOPE_GCIDE}\n${SEMASCOPE_CORPORA}\n")

# It is remade when the recipe, a model, a rule file or the format changes, not whenever the program does.
file(GLOB_RECURSE ingredients CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
list(FILTER ingredients EXCLUDE REGEX /icons/)
add_custom_command(OUTPUT ${starter}
    COMMENT "Making the starter workspace, which takes a minute or two"
    DEPENDS ${ingredients} ${choices} ${PROJECT_SOURCE_DIR}/core/workspace/formatversion.h
    COMMAND ${CMAKE_COMMAND} -DCLI=$<TARGET_FILE:semascope-cli> -DOUTPUT=${starter}
        -DWORDNET=${SEMASCOPE_WORDNET} -DGCIDE=${SEMASCOPE_GCIDE} -DCORPORA=${SEMASCOPE_CORPORA}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/recipe.cmake
    VERBATIM)
