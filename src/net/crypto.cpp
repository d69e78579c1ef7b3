#include "net/crypto.hpp"

#include <sodium.h>

#include "core/error.hpp"
#include "replay/bytes.hpp"

namespace turncoat::net {
namespace {

static_assert(tag_bytes == crypto_aead_chacha20poly1305_ABYTES && tag_bytes >= crypto_generichash_BYTES_MIN);

const unsigned char* raw(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

unsigned char* writable(std::string& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

void start_sodium() {
    if (sodium_init() < 0) throw Error("the system has no source of random numbers");
}

std::string nonce_for(std::uint64_t number) {
    static_assert(sizeof number == crypto_aead_chacha20poly1305_NPUBBYTES);
    std::string nonce;
    append(nonce, number);
    return nonce;
}

}  // namespace

std::string random_bytes(std::size_t count) {
    start_sodium();
    std::string bytes(count, 0);
    randombytes_buf(bytes.data(), count);
    return bytes;
}

Key::Key(std::string_view secret) {
    start_sodium();
    crypto_generichash(bytes_.data(), bytes_.size(), raw(secret), secret.size(), nullptr, 0);
}

// BLAKE2b takes the length of its output into account, so no tag is part of a key.
Key Key::derive(std::string_view purpose) const {
    Key key;
    crypto_generichash(key.bytes_.data(), key.bytes_.size(), raw(purpose), purpose.size(), bytes_.data(),
                       bytes_.size());
    return key;
}

std::string Key::tag(std::string_view bytes) const {
    std::string made(tag_bytes, 0);
    crypto_generichash(writable(made), made.size(), raw(bytes), bytes.size(), bytes_.data(), bytes_.size());
    return made;
}

bool Key::has_tag(std::string_view bytes, std::string_view claimed) const {
    return claimed.size() == tag_bytes && crypto_verify_16(raw(tag(bytes)), raw(claimed)) == 0;
}

bool Key::has_signed(std::string_view bytes) const {
    return bytes.size() >= tag_bytes &&
           has_tag(bytes.substr(0, bytes.size() - tag_bytes), bytes.substr(bytes.size() - tag_bytes));
}

std::string Key::seal(std::uint64_t number, std::string_view message) const {
    std::string sealed(message.size() + tag_bytes, 0);
    crypto_aead_chacha20poly1305_encrypt(writable(sealed), nullptr, raw(message), message.size(), nullptr, 0, nullptr,
                                         raw(nonce_for(number)), bytes_.data());
    return sealed;
}

std::optional<std::string> Key::open(std::uint64_t number, std::string_view sealed) const {
    if (sealed.size() < tag_bytes) return std::nullopt;
    std::string message(sealed.size() - tag_bytes, 0);
    if (crypto_aead_chacha20poly1305_decrypt(writable(message), nullptr, nullptr, raw(sealed), sealed.size(), nullptr,
                                             0, raw(nonce_for(number)), bytes_.data()) != 0)
        return std::nullopt;
    return message;
}

}  // namespace turncoat::net
