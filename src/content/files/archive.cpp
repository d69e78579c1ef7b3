#include "content/files/archive.hpp"

#include <fmt/format.h>
#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <algorithm>
#include <array>
#include <memory>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/file.hpp"
#include "core/image_header.hpp"

namespace turncoat {
namespace {

/// A file in memory, behind the callbacks that minizip reads and writes through.
struct MemoryFile {
    zlib_filefunc64_def callbacks() {
        zlib_filefunc64_def table{};
        table.opaque = this;
        table.zopen64_file = [](voidpf self, const void* /*name*/, int /*mode*/) { return self; };
        table.zread_file = [](voidpf self, voidpf /*stream*/, void* to, uLong size) { return of(self).read(to, size); };
        table.zwrite_file = [](voidpf self, voidpf /*stream*/, const void* from, uLong size) {
            return of(self).write(from, size);
        };
        table.ztell64_file = [](voidpf self, voidpf /*stream*/) -> ZPOS64_T { return of(self).position; };
        table.zseek64_file = [](voidpf self, voidpf /*stream*/, ZPOS64_T offset, int origin) {
            return of(self).seek(offset, origin);
        };
        table.zclose_file = table.zerror_file = [](voidpf /*self*/, voidpf /*stream*/) { return 0; };
        return table;
    }

    static MemoryFile& of(voidpf self) { return *static_cast<MemoryFile*>(self); }

    uLong read(void* to, uLong size) {
        const std::size_t count = bytes.copy(static_cast<char*>(to), size, position);
        position += count;
        return static_cast<uLong>(count);
    }

    uLong write(const void* from, uLong size) {
        written.replace(position, size, static_cast<const char*>(from), size);
        bytes = written;
        position += size;
        return size;
    }

    long seek(ZPOS64_T offset, int origin) {
        if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += position;
        if (origin == ZLIB_FILEFUNC_SEEK_END) offset += bytes.size();
        if (offset > bytes.size()) return -1;
        position = static_cast<std::size_t>(offset);
        return 0;
    }

    std::string_view bytes;
    std::string written{};
    std::size_t position = 0;
};

// minizip accepts a zip that lacks its last bytes, so the record that ends one is checked here.
bool has_whole_end_record(std::string_view bytes) {
    constexpr std::size_t record_size = 22;
    const std::size_t start = bytes.rfind("PK\x05\x06");
    if (start == std::string_view::npos || bytes.size() - start < record_size) return false;
    const auto byte = [&](std::size_t at) -> std::size_t { return static_cast<unsigned char>(bytes[start + at]); };
    return bytes.size() - start >= record_size + byte(20) + 256 * byte(21);
}

std::string method_name(uLong method) {
    constexpr auto names = std::to_array<std::pair<uLong, const char*>>(
        {{9, "Deflate64"}, {12, "BZip2"}, {14, "LZMA"}, {93, "Zstandard"}, {95, "XZ"}, {98, "PPMd"}});
    for (const auto& [number, name] : names) {
        if (number == method) return name;
    }
    return fmt::format("method {}", method);
}

class ZipReader {
public:
    ZipReader(std::string_view bytes, const std::string& file) : memory_{bytes}, file_(file) {
        if (!looks_like_zip(bytes)) fail("is not a zip file");
        if (!has_whole_end_record(bytes)) fail("is truncated: its last bytes are missing");
        zlib_filefunc64_def callbacks = memory_.callbacks();
        zip_.reset(unzOpen2_64("", &callbacks));
        if (!zip_) fail("is corrupt: its list of contents cannot be read");
        for (int status = unzGoToFirstFile(zip_.get()); status == UNZ_OK; status = unzGoToNextFile(zip_.get()))
            narrow_current();
    }

    /// Calls `visit(path, declared size)` with each file in turn as the current one.
    template <class Visit>
    void for_each_file(Visit visit) {
        std::array<char, 1024> name{};
        int status = unzGoToFirstFile(zip_.get());
        for (; status == UNZ_OK; status = unzGoToNextFile(zip_.get())) {
            unz_file_info64 info{};
            status = unzGetCurrentFileInfo64(zip_.get(), &info, name.data(), name.size(), nullptr, 0, nullptr, 0);
            if (status != UNZ_OK || info.size_filename >= name.size()) break;
            const std::string path = path_inside({name.data(), info.size_filename});
            if ((info.flag & 1U) != 0) fail(fmt::format("'{}' in it needs a password", path));
            if (info.compression_method != 0 && info.compression_method != Z_DEFLATED) {
                fail(
                    fmt::format("'{}' in it is compressed by {}, which is not read; zip it again with Deflate, or with "
                                "turncoat pack",
                                path, method_name(info.compression_method)));
            }
            if (!path.ends_with('/') && path != ".") visit(path, info.uncompressed_size);
        }
        if (status != UNZ_END_OF_LIST_OF_FILE) fail("is corrupt: its list of contents cannot be read");
    }

    // Grows as data really arrives, so a size that is only declared costs no memory.
    std::string unpack_current(const std::string& path, ZPOS64_T size) {
        std::string bytes;
        std::array<char, 16384> chunk{};
        int count = unzOpenCurrentFile(zip_.get()) == UNZ_OK ? 1 : -1;
        while (count > 0) {
            count = unzReadCurrentFile(zip_.get(), chunk.data(), chunk.size());
            bytes.append(chunk.data(), static_cast<std::size_t>(std::max(count, 0)));
        }
        // Closing is what checks the checksum.
        if (unzCloseCurrentFile(zip_.get()) != UNZ_OK || count < 0 || bytes.size() != size) {
            fail(fmt::format("is corrupt: '{}' in it cannot be unpacked", path));
        }
        return bytes;
    }

    [[noreturn]] void fail(std::string_view problem) const { throw Error({file_}, problem); }

private:
    // Zip64 moves an entry's sizes and offset to an extra field, which minizip 1.1 overlooks on 64-bit systems. Any
    // that is within the limits also fits its old place, and is put back there.
    void narrow_current() {
        constexpr std::size_t header = 46;
        const ZPOS64_T offset = unzGetOffset64(zip_.get());
        if (offset > memory_.bytes.size() || memory_.bytes.size() - offset < header) return;
        const auto start = static_cast<std::size_t>(offset);
        const auto bytes_at = [this](std::size_t at, std::size_t count) {
            return memory_.bytes.substr(std::min(at, memory_.bytes.size()), count);
        };
        std::size_t at = start + header + little_endian(bytes_at(start + 28, 2));
        const std::size_t end = at + little_endian(bytes_at(start + 30, 2));
        while (at < end && little_endian(bytes_at(at, 2)) != 1) at += 4 + little_endian(bytes_at(at + 2, 2));
        at += 4;
        for (const std::size_t field : {start + 24, start + 20, start + 42}) {
            if (at + 8 > end || little_endian(bytes_at(field, 4)) != 0xffffffffU) continue;
            if (bytes_at(at + 4, 4) != std::string_view("\0\0\0\0", 4)) return;
            if (memory_.written.empty()) memory_.bytes = memory_.written = memory_.bytes;
            std::copy_n(memory_.bytes.data() + at, 4, memory_.written.data() + field);
            at += 8;
        }
    }

    // The flag for UTF-8 is not consulted, since macOS leaves it off.
    std::string path_inside(std::string_view name) const {
        std::string path = normal_name(name);
        std::ranges::replace(path, '\\', '/');
        const bool rooted = path.starts_with('/') || path.find(':') == 1;
        if (rooted || ('/' + path + '/').find("/../") != std::string::npos) {
            fail(fmt::format("'{}' in it lies outside the zip", path));
        }
        return to_utf8(from_utf8(path).lexically_normal());
    }

    struct Close {
        void operator()(unzFile zip) const { unzClose(zip); }
    };

    MemoryFile memory_;
    const std::string& file_;
    std::unique_ptr<std::remove_pointer_t<unzFile>, Close> zip_;
};

}  // namespace

bool looks_like_zip(std::string_view bytes) {
    return bytes.starts_with("PK");
}

Archive read_zip(std::string_view bytes, const std::string& file, ZipLimits limits,
                 const std::function<bool(std::string_view path)>& wanted) {
    ZipReader reader(bytes, file);
    ZipLimits left = limits;
    reader.for_each_file([&](const std::string& /*path*/, ZPOS64_T size) {
        if (left.files-- == 0) reader.fail(fmt::format("holds more than {} files", limits.files));
        if (size > left.unpacked_bytes) {
            reader.fail(fmt::format("is too large: it would unpack to over {} MiB", limits.unpacked_bytes >> 20U));
        }
        left.unpacked_bytes -= static_cast<std::size_t>(size);
    });

    Archive archive;
    reader.for_each_file([&](const std::string& path, ZPOS64_T size) {
        if (!wanted || wanted(path)) archive[path] = reader.unpack_current(path, size);
    });
    return archive;
}

std::string write_zip(const Archive& archive) {
    constexpr uLong names_are_utf8 = 1U << 11U;
    MemoryFile memory;
    zlib_filefunc64_def callbacks = memory.callbacks();
    zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &callbacks);
    zip_fileinfo info{};
    info.tmz_date.tm_year = 1980;
    info.tmz_date.tm_mday = 1;

    bool whole = zip != nullptr;
    for (const auto& [path, bytes] : archive) {
        whole = whole &&
                zipOpenNewFileInZip4_64(zip, path.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                        Z_BEST_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr,
                                        0, 0, names_are_utf8, 0) == ZIP_OK &&
                zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
                zipCloseFileInZip(zip) == ZIP_OK;
    }
    if (zipClose(zip, nullptr) != ZIP_OK || !whole) throw Error("there is not enough memory to make a zip");
    return std::move(memory.written);
}

}  // namespace turncoat
