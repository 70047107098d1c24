// The default ids are hashes of absolute paths, which would make each machine's build differ.
module.exports = { optimization: { moduleIds: 'natural', chunkIds: 'natural', realContentHash: true } };
