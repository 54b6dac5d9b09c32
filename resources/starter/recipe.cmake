# Makes the starter workspace OUTPUT with the program CLI, from the folder WORDNET and the file GCIDE.

function(semascope)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "")
    execute_process(COMMAND ${CLI} ${arg_UNPARSED_ARGUMENTS} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(STARTER ${OUTPUT}-draft)
cmake_path(GET OUTPUT PARENT_PATH folder)
file(MAKE_DIRECTORY ${folder})
file(REMOVE ${OUTPUT} ${STARTER} ${STARTER}-wal ${STARTER}-shm)

if(WORDNET)
    semascope(add ${STARTER} ${WORDNET} --kind hypernyms --name WordNet
        --origin "WordNet 3.0, Princeton University"
        --licence "WordNet licence. Copyright 2006 by Princeton University.")
else()
    message(WARNING "WordNet was not found, so the starter has no taxonomy. Set SEMASCOPE_WORDNET.")
endif()

if(GCIDE)
    semascope(add ${STARTER} ${GCIDE} --only-1913 --name "Webster's 1913"
        --origin "Webster's Revised Unabridged Dictionary of 1913, by way of GCIDE"
        --licence "The 1913 text is in the public domain. GCIDE is under the GPL, version 2 or later.")
else()
    message(WARNING "GCIDE was not found, so the starter has no text. Set SEMASCOPE_GCIDE.")
endif()

include(${CMAKE_CURRENT_LIST_DIR}/mapping.cmake)

semascope(copy ${STARTER} ${OUTPUT})
file(REMOVE ${STARTER})
