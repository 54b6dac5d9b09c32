#pragma once

#include "input.h"
#include "lexicon.h"

#include <QList>

#include <span>

namespace semascope {

constexpr std::string_view NpyMagic = "\x93NUMPY";

/// What the header of an npy or safetensors file says about an array. None of it is to be trusted.
struct TensorInfo
{
    QString name;
    /// As NumPy names them ('f', 'i', 'u', 'U', 'S', 'O'), and 'B' for bfloat16.
    char type = 0;
    std::size_t itemSize = 0;
    bool isBigEndian = false;
    bool isColumnMajor = false;
    QList<quint64> shape;
    /// From the end of the header.
    quint64 offset = 0;

    bool isNumeric() const;
    bool isText() const { return type == 'U' || type == 'S'; }
};

bool isNpy(std::string_view head);
bool isSafetensors(std::string_view head);

/// These leave the input at the end of the header.
TensorInfo readNpyHeader(Input &input);
/// In the order of their data.
QList<TensorInfo> readSafetensorsHeader(Input &input);

/// Each throws a Failure if the file ends too soon.
void readNumbers(Input &input, const TensorInfo &tensor, std::span<float> values);
/// Allocates only as the numbers arrive.
std::vector<float> readAllNumbers(Input &input, const TensorInfo &tensor);
StringList readStrings(Input &input, const TensorInfo &tensor);
void skipBytes(Input &input, quint64 count);

} // namespace semascope
