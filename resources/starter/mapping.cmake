# The picture-to-word example, from the files that mapping/make.sh computed.

set(computed ${CMAKE_CURRENT_LIST_DIR}/mapping)
semascope(add ${STARTER} ${computed}/stamps.npy --pictures ${computed}/stamps.thumbnails.tar.xz
    --name "Tux Paint stamps" --origin "Tux Paint stamps 2022.06.04, as seen by microsoft/resnet-50"
    --licence "GPL, version 2. Copyright 2002-2022 by Bill Kendrick and the Tux Paint contributors.")
semascope(add ${STARTER} ${computed}/words.npy
    --name "Wikipedia words" --origin "Built by Semascope from English and Simple English Wikipedia"
    --licence "CC BY-SA. From text by Wikipedia contributors.")

set(spaces --from "Tux Paint stamps" --to "Wikipedia words")
semascope(mapping train ${STARTER} --name "Pictures to words, plain ridge" ${spaces} --method ridge)
semascope(mapping train ${STARTER} --name "Pictures to words" ${spaces})
