# Makes the starter workspace OUTPUT with the program CLI, from the folder WORDNET, the file GCIDE and, if it is
# given, the folder CORPORA.

function(semascope)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "")
    execute_process(COMMAND ${CLI} ${arg_UNPARSED_ARGUMENTS} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(work ${OUTPUT}-draft)
set(STARTER ${work}/starter.semascope)
file(REMOVE_RECURSE ${OUTPUT} ${work})
file(MAKE_DIRECTORY ${work})

include(${CMAKE_CURRENT_LIST_DIR}/results.cmake)
semascope(taxonomy train ${STARTER} --name "Learnt from text" --min-patterns 2)

if(WORDNET)
    # Debian has version 3.0, and Homebrew 3.1.
    file(STRINGS ${WORDNET}/data.noun notice REGEX "WordNet [0-9.]+ Copyright" LIMIT_COUNT 1)
    string(REGEX MATCH "(WordNet [0-9.]+) (Copyright [0-9]+)" notice "${notice}")
    semascope(add ${STARTER} ${WORDNET} --kind hypernyms --name WordNet
        --origin "${CMAKE_MATCH_1}, Princeton University"
        --licence "WordNet licence. ${CMAKE_MATCH_2} by Princeton University.")
else()
    message(WARNING "WordNet was not found, so the starter lacks it. Set SEMASCOPE_WORDNET.")
endif()

if(GCIDE)
    semascope(add ${STARTER} ${GCIDE} --only-1913 --name "Webster's 1913"
        --origin "Webster's Revised Unabridged Dictionary of 1913, by way of GCIDE"
        --licence "The 1913 text is in the public domain. GCIDE is under the GPL, version 2 or later.")
else()
    message(WARNING "GCIDE was not found, so the starter lacks the dictionary. Set SEMASCOPE_GCIDE.")
endif()

include(${CMAKE_CURRENT_LIST_DIR}/mapping.cmake)

semascope(copy ${STARTER} ${OUTPUT})
file(REMOVE_RECURSE ${work})
