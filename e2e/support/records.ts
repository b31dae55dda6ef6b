/** Writes to the browser's storage behind the app's back. */
export const putRecords = (page, store, records) =>
  page.evaluate(
    ([store, records]) =>
      new Promise((resolve) => {
        indexedDB.open("ninedots").onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction(store, "readwrite");
          for (const record of records) transaction.objectStore(store).put(record);
          transaction.oncomplete = () => resolve();
          database.close();
        };
      }),
    [store, records],
  );
