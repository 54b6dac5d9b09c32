# Starts the starter from what results/make.sh computed. Given CORPORA, the folder that it was computed from, the
# evidence gets its sentences back and ten of the novels are added whole.

file(ARCHIVE_EXTRACT INPUT ${CMAKE_CURRENT_LIST_DIR}/results/results.tar.xz DESTINATION ${work})
set(results ${work}/results.semascope)
if(NOT CORPORA)
    file(RENAME ${results} ${STARTER})
    return()
endif()

file(GLOB texts ${CORPORA}/*.jsonl.xz)
semascope(add ${results} ${texts} --no-parse)
semascope(export ${results} ${STARTER} --evidence-only)

set(novels "Wuthering Heights" "Hard Times" "The Warden" "Silas Marner" "Alice's Adventures" "The Sign of Four"
    "The Time Machine" "The Story of the Amulet" "Howards End" "Night and day")
list(JOIN novels | novels)
semascope(add ${STARTER} ${CORPORA}/novels-eltec.jsonl.xz --name "Ten novels" --titles ${novels}
    --origin "ELTeC-eng, edited by Lou Burnard for the COST Action Distant Reading"
    --licence "The texts are in the public domain, and the edition is under CC BY 4.0.")
semascope(documents join ${STARTER} ${CORPORA}/novels-eltec.metadata.tsv --in "Ten novels")
