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
    semascope(add ${STARTER} ${WORDNET} --kind hypernyms --name WordNet
        --origin "WordNet 3.0, Princeton University"
        --licence "WordNet licence. Copyright 2006 by Princeton University.")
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
